<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-artemis</artifactId>
  <name>SceneLink for artemis-odb</name>
  <description>Links between scenes of artemis-odb entities, saved by its JSON serializer.</description>

  <properties>
    <module.name>dev.scenelink.artemis</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-io</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-levels</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb-serializer-json-libgdx</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-contract</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.scenelink</groupId>
              <artifactId>scenelink-processor</artifactId>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
