<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-ksp</artifactId>
  <name>SceneLink for KSP</name>
  <description>Runs the processor under KSP, for Kotlin and Java sources.</description>

  <properties>
    <module.name>dev.scenelink.ksp</module.name>
    <ksp.version>2.3.9</ksp.version>
    <!-- The processor is on the class path, and javac would run it on the tests' own classes. -->
    <maven.compiler.proc>none</maven.compiler.proc>
    <!-- Every test starts the Kotlin compiler, so only the slow profile builds them. -->
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.devtools.ksp</groupId>
      <artifactId>symbol-processing-api</artifactId>
      <version>${ksp.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>slow</id>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <dependencies>
        <dependency>
          <groupId>dev.scenelink</groupId>
          <artifactId>scenelink-scenes</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.google.devtools.ksp</groupId>
          <artifactId>symbol-processing-aa-embeddable</artifactId>
          <version>${ksp.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.google.devtools.ksp</groupId>
          <artifactId>symbol-processing-common-deps</artifactId>
          <version>${ksp.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.google.auto.service</groupId>
          <artifactId>auto-service-annotations</artifactId>
          <version>${auto-service.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.google.testing.compile</groupId>
          <artifactId>compile-testing</artifactId>
          <version>0.24.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <!-- The processor's own cases run here again, and KSP must agree with javac on each. -->
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/test/java</root>
                    <root>${project.basedir}/../javac/src/test/java</root>
                  </compileSourceRoots>
                  <testExcludes>
                    <exclude>**/GeneratedSourceTest.java</exclude>
                    <exclude>**/InitialValuesTest.java</exclude>
                    <exclude>**/KaptStubTest.java</exclude>
                    <exclude>**/PackageOrderTest.java</exclude>
                    <exclude>**/PartialCompileTest.java</exclude>
                    <exclude>**/ProblemTest.java</exclude>
                  </testExcludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
