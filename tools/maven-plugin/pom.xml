<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.scenelink</groupId>
    <artifactId>scenelink-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>scenelink-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>SceneLink Maven plugin</name>
  <description>Keeps scene files canonical, and checks the links between them.</description>

  <prerequisites>
    <maven>3.8</maven>
  </prerequisites>

  <properties>
    <module.name>dev.scenelink.maven</module.name>
    <plugin-tools.version>3.16.0</plugin-tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-canonicalizer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenelink</groupId>
      <artifactId>scenelink-check</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>scenelink</goalPrefix>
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
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
              <settingsFile>../consumers/src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <failIfNoProjects>true</failIfNoProjects>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
