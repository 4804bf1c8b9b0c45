package dev.sojourn.paper.log;

import java.util.logging.Logger;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The provider that SLF4J finds in the jar. */
public final class PluginLog implements SLF4JServiceProvider, ILoggerFactory {
  private final IMarkerFactory markers = new BasicMarkerFactory();
  private volatile Logger target = Logger.getLogger("Sojourn");

  /** Sends all that is logged from now on to the plugin's own logger. */
  public static void sendTo(Logger target) {
    if (LoggerFactory.getILoggerFactory() instanceof PluginLog log) {
      log.target = target;
    }
  }

  @Override
  public org.slf4j.Logger getLogger(String name) {
    return new PluginSlf4jLogger(name, () -> target);
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return this;
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return markers;
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return new NOPMDCAdapter();
  }

  @Override
  public String getRequestedApiVersion() {
    return "2.0";
  }

  @Override
  public void initialize() {}
}
