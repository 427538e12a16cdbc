package game

class Hinge {
    var angle = 0f
}
