<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-samples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-sample-ashley</artifactId>
  <name>SceneLink sample for Ashley</name>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-ashley</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-scenes</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>ashley</id>
      <properties>
        <run.phase>package</run.phase>
        <run.folder>${project.basedir}</run.folder>
        <run>dev.scenelink.samples.ashley.Castle target/scenes</run>
      </properties>
    </profile>
  </profiles>
</project>
