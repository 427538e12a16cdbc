<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-runtime</artifactId>
  <name>SceneLink runtime</name>
  <description>Keeps link fields pointing at their targets as scenes load and unload.</description>

  <properties>
    <module.name>dev.scenelink.runtime</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-annotations</artifactId>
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
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <signature>
                <groupId>net.sf.androidscents.signature</groupId>
                <artifactId>android-api-level-21</artifactId>
                <version>5.0.1_r2</version>
              </signature>
              <!-- Only visits and adapters' futures use these. -->
              <ignores>
                <ignore>java.util.function.Consumer</ignore>
                <ignore>java.util.function.BiConsumer</ignore>
                <ignore>java.util.concurrent.CompletableFuture</ignore>
              </ignores>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>fuzz-progress</id>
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
          ${jazzer} --target_class=dev.scenelink.runtime.play.ProgressFuzzer
          --instrumentation_includes=dev.scenelink.** . "${project.basedir}/src/test/resources/progress"
        </run>
      </properties>
    </profile>
  </profiles>
</project>
