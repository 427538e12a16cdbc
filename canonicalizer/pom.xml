<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>scenelink-canonicalizer</artifactId>
  <name>SceneLink canonicalizer</name>
  <description>Gives scenes and prefabs in Unity's text format stable IDs and order.</description>

  <properties>
    <module.name>dev.scenelink.canonicalizer</module.name>
  </properties>

  <dependencies>
    <!-- Only SceneWatcher needs it, so a game that just loads scenes does not inherit it. -->
    <dependency>
      <groupId>io.methvin</groupId>
      <artifactId>directory-watcher</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Linking string concatenation at run time would slow the command's start. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
