<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, whose test libraries' versions would reach every project that imports this. -->
  <groupId>dev.scenelink</groupId>
  <artifactId>scenelink-bom</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>

  <name>SceneLink BOM</name>
  <description>One version for all of SceneLink's libraries.</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-levels</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-canonicalizer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-scenes</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-check</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-check-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-jme3</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-ashley</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-artemis</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- It has nothing to format here, but mvn spotless:apply fails on a module that lacks it. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
