package dev.scenelink.jme3;

class DoorControl extends IdleControl {}
