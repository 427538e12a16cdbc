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
    <!-- Two annotations, which only TeaVM's compiler reads. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-interop</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- TeaVM's annotations have these on them, and javac warns without. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>13.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.22.3</version>
      <scope>test</scope>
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
        <!-- Or internal.text.XmlFuzzer or JsonFuzzer, which compare with the JDK and Jackson. -->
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
