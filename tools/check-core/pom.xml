<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-check-core</artifactId>
  <name>SceneLink check core</name>
  <description>The model and rules that scenelink-check and SceneCheck share. It has no API.</description>

  <properties>
    <module.name>dev.scenelink.check.core</module.name>
    <!-- Every package is internal, and a repository wants Javadoc beside each jar. -->
    <excludePackageNames>none</excludePackageNames>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-runtime</artifactId>
    </dependency>
  </dependencies>
</project>
