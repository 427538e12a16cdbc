package game

/** Has nothing to do with links, so KSP need not read it again after an edit elsewhere. */
class Weather
