package dev.sojourn.formats.anvil;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import org.slf4j.LoggerFactory;

/** Which library inflates zlib and gzip chunks. Inflating takes most of a scan's time. */
public enum Inflation {
  LIBDEFLATE,
  JDK;

  /** libdeflate where its native library loads, and the JDK's inflater elsewhere. */
  public static Inflation fastest() {
    return Probe.FASTEST;
  }

  private static final class Probe {
    static final Inflation FASTEST = probe();

    private static Inflation probe() {
      try {
        new LibdeflateDecompressor().close();
        return LIBDEFLATE;
      } catch (LinkageError | RuntimeException e) {
        LoggerFactory.getLogger(Inflation.class)
            .info(
                "libdeflate does not load here, so worlds are read more slowly: {}", e.toString());
        return JDK;
      }
    }
  }
}
