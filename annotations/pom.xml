<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-annotations</artifactId>
  <name>SceneLink annotations</name>
  <description>Marks links, proxies and scene components.</description>

  <properties>
    <module.name>dev.scenelink.annotations</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
