<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pyc</groupId>
    <artifactId>pyc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fixed-ints</artifactId>
  <description>A bundled plugin that makes ints wrap to 32 or 64 bits.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>pipeline-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
