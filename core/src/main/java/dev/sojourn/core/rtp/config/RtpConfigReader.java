package dev.sojourn.core.rtp.config;

import dev.sojourn.core.ground.BlockTags;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.rtp.spot.Adjusted;
import dev.sojourn.core.rtp.spot.Vertical;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the {@code rtp} section, except {@code enabled}, which the caller reads.
 *
 * @param worlds the ids that a region may name, the main world first
 */
public record RtpConfigReader(List<String> worlds, BlockTags tags, Extensions extensions) {
  /** The subcommands and options of {@code /rtp}, which cannot be used as region names. */
  private static final Set<String> COMMAND_WORDS =
      Set.of("help", "info", "player", "biome", "menu", "reload", "scan");

  public RtpConfig read(Node section) {
    Terms terms = Terms.STANDARD.overriddenBy(section);
    SafetyRule safety = withHazards(SafetyRule.standard(), section.get("hazards"));
    Arrival arrival = Arrival.STANDARD.overriddenBy(section.get("arrival"));
    List<RegionConfig> regions = new ArrayList<>();
    section
        .get("regions")
        .entries()
        .forEach((key, node) ->
            regions.add(region(name(key, node, regions), node, terms, safety, arrival)));
    List<ProtectedArea> protectedAreas =
        section.get("protected").list(this::protectedArea).or(List.of());
    List<String> names =
        regions.isEmpty()
            ? RtpConfig.STANDARD_NAMES
            : regions.stream().map(RegionConfig::name).toList();
    Automatic automatic = Automatic.read(section.get("automatic"), names);
    return new RtpConfig(terms, safety, arrival, automatic, protectedAreas, regions);
  }

  private ProtectedArea protectedArea(Node node) {
    Node shape = node.get("shape");
    if (!shape.isPresent()) {
      shape.error("This is missing. Expected a shape, such as {center: [0, 0], radius: 100}.");
    }
    if (shape.get("distribution").isPresent()) {
      shape.get("distribution").error("A protected area has no distribution.");
    }
    return new ProtectedArea(world(node), Area.read(shape, extensions.shapes()).outline());
  }

  private String world(Node node) {
    return node.get("world").oneOf(worlds).or(worlds.getFirst());
  }

  private Optional<Vertical> vertical(Node region) {
    Map<String, Vertical> known = extensions.verticals();
    List<String> names = new ArrayList<>(known.keySet());
    names.add(Adjusted.FIXED);
    Node height = region.get("fixed-y");
    Optional<String> name = region.get("vertical").oneOf(names).optional();
    if (name.equals(Optional.of(Adjusted.FIXED))) {
      return Optional.of(Adjusted.fixedAt(height.integer(-2032, 2031).required()));
    }
    if (height.isPresent()) {
      height.error("This has an effect only with vertical: fixed.");
    }
    return name.map(known::get);
  }

  private RegionConfig region(
      String name, Node node, Terms terms, SafetyRule safety, Arrival arrival) {
    CacheSizes cache = CacheSizes.read(node.get("cache"));
    Node generatedOnly = node.get("generated-only");
    boolean keepsToGenerated = generatedOnly.bool().or(false);
    if (keepsToGenerated && cache.backlog() == 0) {
      generatedOnly.error("This needs a cache.backlog above 0: the backlog reads the files.");
    }
    Optional<Area> area =
        node.get("shape").ifPresent(shape -> Area.read(shape, extensions.shapes()));
    Node followBorder = node.get("follow-border");
    boolean followsBorder = followBorder.bool().or(false);
    if (followsBorder && area.isPresent()) {
      followBorder.error("This takes the place of shape: remove one of the two.");
    }
    return new RegionConfig(
        name,
        world(node),
        followsBorder ? Optional.of(Area.inside(Border.WIDEST)) : area,
        followsBorder,
        vertical(node),
        Biomes.read(node.get("biomes")),
        withHazards(safety, node.get("hazards")),
        keepsToGenerated,
        cache,
        terms.overriddenBy(node),
        arrival.overriddenBy(node.get("arrival")),
        node.get("permission")
            .string()
            .check(text -> text.matches("[\\w.-]+"), "is not a node such as sojourn.rtp.nether")
            .map(text -> Permission.operators(text.toLowerCase(Locale.ROOT)))
            .optional());
  }

  private SafetyRule withHazards(SafetyRule rule, Node hazards) {
    SafetyRule extended = rule;
    for (Node item : hazards.items()) {
      SafetyRule before = extended;
      if (!item.isPresent()) {
        item.error("This is empty. If it starts with #, put it in quotes.");
      }
      extended = item.string().map(text -> before.withHazards(List.of(text), tags)).or(before);
    }
    return extended;
  }

  private static String name(String key, Node node, List<RegionConfig> earlier) {
    String name = key.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
    if (!name.matches("[\\p{L}\\p{N}_-]{1,32}")) {
      node.error(Names.quote(key) + " is no region's name: use up to 32 letters, digits, _ or -.");
    } else if (COMMAND_WORDS.contains(name)) {
      node.error(Names.quote(key) + " is a word of /rtp, so no region can have that name.");
    } else if (earlier.stream().anyMatch(region -> region.name().equals(name))) {
      node.error("There is already a region named " + name + ".");
    }
    return name;
  }
}
