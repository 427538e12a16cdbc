<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-samples</artifactId>
  <packaging>pom</packaging>
  <name>SceneLink samples</name>

  <modules>
    <module>demo</module>
    <module>gdx</module>
    <module>jme3</module>
    <module>ashley</module>
    <module>artemis</module>
  </modules>

  <properties>
    <module.name>dev.scenelink.samples</module.name>
    <unpublished>true</unpublished>
    <!-- With a file name here, a game plays by itself, checks each step and saves a screenshot. -->
    <tour></tour>
    <play.jvm></play.jvm>
  </properties>

  <dependencies>
    <!-- Makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-processor</artifactId>
      <scope>provided</scope>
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

  <profiles>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <play.jvm>-XstartOnFirstThread</play.jvm>
      </properties>
    </profile>
  </profiles>
</project>
