package game;

class Door {}
