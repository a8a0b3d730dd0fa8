<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.omok</groupId>
    <artifactId>omok-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>omok-web</artifactId>
  <name>Omok web</name>
  <description>The site: static files, and core's rules and engine compiled for the browser.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <site.directory>${project.build.outputDirectory}/META-INF/resources</site.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.omok</groupId>
      <artifactId>omok-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>lit-html</artifactId>
      <version>3.3.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>dev/omok/web/teavm/**</exclude>
            <exclude>META-INF/services/**</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <!-- TeaVM's own plugin cannot skip its work. -->
          <execution>
            <id>compile-engine</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <uptodate property="engine.fresh" targetfile="${site.directory}/engine/omok.js">
                  <srcfiles dir="${project.basedir}" includes="pom.xml src/main/java/**/*.java"/>
                  <srcfiles dir="${project.basedir}/../core/src/main"
                            includes="**/board/* **/rules/* **/engine/* **/game/Opening.java"/>
                </uptodate>
                <java unless:set="engine.fresh" classname="dev.omok.web.teavm.EngineCompiler"
                      classpathref="maven.compile.classpath" fork="true"
                      resultproperty="engine.status" outputproperty="engine.log">
                  <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m"/>
                  <arg file="${site.directory}/engine"/>
                </java>
                <fail unless:set="engine.fresh" message="${engine.log}">
                  <condition>
                    <not>
                      <equals arg1="${engine.status}" arg2="0"/>
                    </not>
                  </condition>
                </fail>
                <!-- What the server puts into the copy of the site that a browser keeps. -->
                <pathconvert property="site.files" pathsep="&#10;" dirsep="/">
                  <fileset dir="${site.directory}" excludes="files.txt *worker.js robots.txt icons/*.png"/>
                  <map from="${site.directory}" to=""/>
                </pathconvert>
                <echo file="${site.directory}/files.txt" message="${site.files}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
