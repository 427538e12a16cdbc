<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-levels</artifactId>
  <name>SceneLink levels</name>
  <description>Links that a designer draws in LDtk, Tiled or Blender.</description>

  <properties>
    <module.name>dev.scenelink.levels</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.22.3</version>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-processor</artifactId>
      <scope>test</scope>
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
    <!-- mvn -Pfuzz test -DskipTests -pl runtime/levels -am -->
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
        <!-- Or internal.text.XmlFuzzer, which compares with the JDK. -->
        <fuzzer>LevelFuzzer</fuzzer>
        <!-- A world's pattern is meant to be a regular expression, so that is no finding. -->
        <run>
          ${jazzer} --target_class=dev.scenelink.levels.${fuzzer}
          --disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection
          --instrumentation_includes=dev.scenelink.** --trace=cov .
        </run>
      </properties>
    </profile>
  </profiles>
</project>
