<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-samples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-sample-artemis</artifactId>
  <name>SceneLink sample for artemis-odb</name>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-artemis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb-serializer-json-libgdx</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>artemis</id>
      <properties>
        <run.phase>package</run.phase>
        <run.folder>${project.basedir}</run.folder>
        <run>dev.scenelink.samples.artemis.Siege target/scenes</run>
      </properties>
    </profile>
  </profiles>
</project>
