<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-gradle-plugin</artifactId>
  <name>SceneLink Gradle plugin</name>
  <description>Adds SceneLink to a Gradle build, with tasks for the game's scenes.</description>

  <properties>
    <module.name>dev.scenelink.gradle</module.name>
  </properties>

  <dependencies>
    <!-- Tasks load this apart, so that its libraries stay off the build's own class path. -->
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-check</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Gradle brings this. Its interfaces mention Closure, and Groovy calls other plugins' objects. -->
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy</artifactId>
      <version>3.0.22</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
