<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>scenelink-canonicalizer</artifactId>
  <name>SceneLink canonicalizer</name>
  <description>Gives scenes and prefabs in Unity's text format stable IDs and order.</description>

  <properties>
    <module.name>dev.scenelink.canonicalizer</module.name>
  </properties>
</project>
