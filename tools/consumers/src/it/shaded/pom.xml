<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>game</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath/>
  </parent>

  <artifactId>shaded</artifactId>
  <description>A holder whose superclass and target are in another jar, apart and shaded into one.</description>

  <packaging>pom</packaging>

  <modules>
    <module>library</module>
    <module>app</module>
  </modules>
</project>
