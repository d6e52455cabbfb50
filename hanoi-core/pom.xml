<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>hanoi-core</artifactId>
  <name>hanoi-core</name>
  <description>Solves, explains, grades and draws the Tower of Hanoi.</description>

  <properties>
    <!-- For exec:exec; override with -Ddisks=5. -->
    <disks>3</disks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <!-- Stay on 1.9.3: 1.10 adds a usage clause and writes unrelated text into test output. -->
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
          <!-- The examples run from source. Compiling them here puts them under the linter. -->
          <execution>
            <id>examples</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <useModulePath>false</useModulePath>
              <compileSourceRoots>
                <root>${project.basedir}/examples</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/example-classes</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- A sentence that says it all needs no @param or @return to repeat it. -->
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <!-- Later versions need a Maven newer than 3.8.7. -->
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>-cp</argument>
            <argument>${project.build.outputDirectory}</argument>
            <argument>examples/Solve.java</argument>
            <argument>${disks}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- These tests start another JVM or the compiler, where no mutant is active. -->
              <excludedTestClasses>
                <class>org.hanoi.docs.*</class>
                <class>*SmallHeapTest</class>
              </excludedTestClasses>
              <threads>2</threads>
              <timeoutConstant>1500</timeoutConstant>
              <jvmArgs>
                <arg>-Xmx512m</arg>
              </jvmArgs>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
