<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <layout class="dev.sojourn.server.monitoring.SafeLayout">
        <pattern>%d{HH:mm:ss} %-5level %msg%n</pattern>
      </layout>
    </encoder>
  </appender>

  <!-- A terminal that is paused or slow must not hold up a tick. -->
  <appender name="off-tick" class="ch.qos.logback.classic.AsyncAppender">
    <queueSize>8192</queueSize>
    <neverBlock>true</neverBlock>
    <appender-ref ref="stderr"/>
  </appender>

  <logger name="com.zaxxer.hikari" level="WARN"/>
  <!-- The store reports a lost connection itself, in one line. -->
  <logger name="com.zaxxer.hikari.pool" level="ERROR"/>
  <logger name="org.mariadb.jdbc" level="ERROR"/>
  <logger name="org.flywaydb" level="WARN"/>
  <!-- These speak of what a client got wrong, which its connection's own line says. -->
  <logger name="net.minestom.server.MinecraftServer" level="OFF"/>
  <logger name="net.minestom.server.extras.mojangAuth" level="OFF"/>
  <logger name="net.minestom.server.network.packet.PacketReading" level="OFF"/>

  <root level="INFO">
    <appender-ref ref="off-tick"/>
  </root>
</configuration>
