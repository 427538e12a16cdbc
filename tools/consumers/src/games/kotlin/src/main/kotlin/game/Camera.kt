package game

import dev.scenelink.annotations.CrossSceneProxy
import dev.scenelink.annotations.SceneComponent
import dev.scenelink.runtime.CrossSceneReferenceProxy

@SceneComponent("camera")
class Camera {
    @Transient var subject: Door? = null
}

@CrossSceneProxy("camera")
object CameraProxy : CrossSceneReferenceProxy<Camera, Camera, String, Door> {
    override fun acquire(holder: Camera) = holder

    override fun targets(context: Camera) = listOf("subject")

    override fun route(context: Camera, target: String) = target

    override fun passthrough(context: Camera, target: String) = context.subject

    override fun set(context: Camera, target: String, value: Door?) {
        context.subject = value
    }
}
