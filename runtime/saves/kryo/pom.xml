<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-saves-kryo</artifactId>
  <name>SceneLink saves for Kryo</name>
  <description>Writes link fields as addresses in Kryo, and reads them back as links.</description>

  <properties>
    <module.name>dev.scenelink.saves.kryo</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
