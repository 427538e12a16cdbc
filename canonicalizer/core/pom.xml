<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-canonicalizer</artifactId>
  <name>SceneLink canonicalizer</name>
  <description>Gives scenes and prefabs in Unity's text format stable IDs and order.</description>

  <properties>
    <module.name>dev.scenelink.canonicalizer</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-io</artifactId>
    </dependency>
    <!-- Only SceneWatcher needs it, so a game that just loads scenes does not inherit it. -->
    <dependency>
      <groupId>io.methvin</groupId>
      <artifactId>directory-watcher</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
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

  <profiles>
    <profile>
      <id>slow</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- mvn -Pfuzz test -DskipTests -pl canonicalizer/core -->
    <profile>
      <id>fuzz</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <properties>
        <run.phase>test</run.phase>
        <run.scope>test</run.scope>
        <run.folder>${project.build.directory}/fuzz</run.folder>
        <run>
          ${jazzer} --target_class=dev.scenelink.canonicalizer.ScannerFuzzer
          --instrumentation_includes=dev.scenelink.** --trace=cov .
        </run>
      </properties>
    </profile>
  </profiles>
</project>
