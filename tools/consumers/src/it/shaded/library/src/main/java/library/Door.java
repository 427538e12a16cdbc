package library;

public class Door {}
