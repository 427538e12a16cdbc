package dev.scenelink.jme3;

import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.joints.HingeJoint;
import com.jme3.math.Vector3f;
import dev.scenelink.annotations.CrossSceneReference;

/** Hinges its spatial's body to a body of another scene, for as long as that one is there. */
class HingeControl extends IdleControl {
  @CrossSceneReference private RigidBodyControl post;
  private HingeJoint joint;

  RigidBodyControl getPost() {
    return post;
  }

  void setPost(RigidBodyControl post) {
    RigidBodyControl body = spatial.getControl(RigidBodyControl.class);
    if (joint != null) {
      if (body.getPhysicsSpace() != null) {
        body.getPhysicsSpace().remove(joint);
      }
      joint.destroy();
      joint = null;
    }
    this.post = post;
    if (post != null) {
      joint =
          new HingeJoint(
              body, post, Vector3f.ZERO, Vector3f.ZERO, Vector3f.UNIT_Y, Vector3f.UNIT_Y);
      post.removeJoint(joint); // The other scene would save the joint with its body.
      if (body.getPhysicsSpace() != null) {
        body.getPhysicsSpace().add(joint);
      }
    }
  }
}
