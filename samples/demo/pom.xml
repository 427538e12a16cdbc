<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-samples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>scenelink-sample-demo</artifactId>
  <name>SceneLink demo</name>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-scenes</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-levels</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.scenelink</groupId>
        <artifactId>scenelink-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <paths>
            <path>scenes</path>
          </paths>
        </configuration>
        <executions>
          <execution>
            <!-- Without a phase, mvn clean would ask the plugin for one before it has been built. -->
            <phase>verify</phase>
            <goals>
              <goal>canonicalize</goal>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <properties>
        <run.phase>package</run.phase>
        <run>dev.scenelink.samples.demo.Demo samples/demo/target/castle</run>
      </properties>
    </profile>
  </profiles>
</project>
