<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sojourn</groupId>
    <artifactId>sojourn-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sojourn-bench</artifactId>
  <description>The benchmarks, which ./sojourn runs on sojourn.jar and the simulated platform</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sojourn</groupId>
      <artifactId>sojourn-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sojourn</groupId>
      <artifactId>sojourn-formats</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.sojourn</groupId>
      <artifactId>sojourn-common</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.sojourn</groupId>
      <artifactId>sojourn-gameplay</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.sojourn</groupId>
      <artifactId>sojourn-sites</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <finalName>sojourn-bench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- ./sojourn tells by the jar's date whether it is stale. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
