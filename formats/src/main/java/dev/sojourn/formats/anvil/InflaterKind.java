package dev.sojourn.formats.anvil;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import org.slf4j.LoggerFactory;

/** Which library inflates zlib and gzip chunks. Inflating takes most of a scan's time. */
public enum InflaterKind {
  LIBDEFLATE,
  JDK;

  /** libdeflate where its native library loads, and the JDK's inflater elsewhere. */
  public static InflaterKind fastest() {
    return Probe.FASTEST;
  }

  private static final class Probe {
    static final InflaterKind FASTEST = probe();

    private static InflaterKind probe() {
      try {
        new LibdeflateDecompressor().close();
        return LIBDEFLATE;
      } catch (LinkageError | RuntimeException e) {
        LoggerFactory.getLogger(InflaterKind.class)
            .info(
                "libdeflate does not load here, so worlds are read more slowly: {}", e.toString());
        return JDK;
      }
    }
  }
}
