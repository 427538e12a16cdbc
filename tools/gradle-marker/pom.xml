<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dev.scenelink.gradle.plugin</artifactId>
  <packaging>pom</packaging>
  <name>SceneLink Gradle plugin marker</name>
  <description>The name under which Gradle looks for the plugin with the id dev.scenelink.</description>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-gradle-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
