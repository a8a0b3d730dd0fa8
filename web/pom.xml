<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.omok</groupId>
    <artifactId>omok-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>omok-web</artifactId>
  <name>Omok web</name>
  <description>The site: static files, with no build step.</description>

  <dependencies>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>lit-html</artifactId>
      <version>3.3.1</version>
    </dependency>
  </dependencies>
</project>
