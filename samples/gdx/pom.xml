<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-samples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-sample-gdx</artifactId>
  <name>SceneLink sample for libGDX</name>
  <description>A keep of Tiled maps that stream in and out, and an LDtk cave, with levers, teleporters and a save game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-gdx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-saves-gdx-json</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>keep</id>
      <properties>
        <run.phase>package</run.phase>
        <run>
          ${play.jvm} "-Dtour=${tour}" dev.scenelink.samples.gdx.Keep
          "${project.basedir}/assets" "${project.build.directory}"
        </run>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.badlogicgames.gdx</groupId>
          <artifactId>gdx-platform</artifactId>
          <version>${gdx.version}</version>
          <scope>runtime</scope>
          <classifier>natives-desktop</classifier>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
