<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-samples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-sample-jme3</artifactId>
  <name>SceneLink sample for jMonkeyEngine</name>
  <description>A castle whose rooms stream in and out, with levers that open doors in other rooms.</description>

  <properties>
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-jme3</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-levels</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-plugins</artifactId>
      <version>${jme3.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme3.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>play</id>
      <dependencies>
        <dependency>
          <groupId>org.jmonkeyengine</groupId>
          <artifactId>jme3-lwjgl3</artifactId>
          <version>${jme3.version}</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <properties>
        <run.phase>package</run.phase>
        <run>${play.jvm} "-Dtour=${tour}" dev.scenelink.samples.jme3.Castle "${project.build.directory}/rooms"</run>
      </properties>
    </profile>
  </profiles>
</project>
