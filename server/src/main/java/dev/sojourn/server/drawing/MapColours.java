package dev.sojourn.server.drawing;

/**
 * The colours that all pictures share, and functions that blend them. A colour is {@code 0xRRGGBB}.
 */
public final class MapColours {
  public static final int BACKGROUND = 0x14181f;

  /** The part of a map that shows nothing. */
  public static final int BLANK = 0x1d232d;

  public static final int TEXT = 0xeef1f5;
  public static final int FAINT_TEXT = 0x9aa5b4;

  private MapColours() {}

  /** The colour that lies {@code share} of the way, from 0 to 1, from one to the other. */
  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int start = from >> shift & 0xff;
      mixed |= (int) Math.round(start + ((to >> shift & 0xff) - start) * share) << shift;
    }
    return mixed;
  }

  /** The colour at {@code share} of the way, from 0 to 1, through two or more even stops. */
  public static int ramp(double share, int... stops) {
    double place = Math.clamp(share, 0, 1) * (stops.length - 1);
    int stop = Math.min((int) place, stops.length - 2);
    return mix(stops[stop], stops[stop + 1], place - stop);
  }
}
