<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pyc</groupId>
    <artifactId>pyc-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cli</artifactId>
  <description>The command line, which wires the stages and plugins together.</description>

  <properties>
    <seesAllStages>true</seesAllStages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>pipeline-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>frontend-lexer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>frontend-parser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>middle-typecheck</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>middle-lowering</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>backend-llvm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pyc</groupId>
      <artifactId>runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
