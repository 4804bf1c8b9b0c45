package dev.sojourn.formats.anvil;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The region files of one dimension. Safe on any thread; it has nothing to close. */
public final class RegionFolder implements ChunkSource {
  private static final int CACHED_FILES = 256;

  private final Path path;
  private final WorldEnvironment environment;
  private final ReentrantLock hugeChunk = new ReentrantLock();
  private final ChunkReaderPool readers =
      new ChunkReaderPool(() -> newReader(InflaterKind.fastest()));
  private final Cache<String, List<StructureStart>> structures =
      Caffeine.newBuilder().maximumSize(CACHED_FILES).executor(Runnable::run).build();

  /** Touches no file: a folder that does not exist yet holds no chunks. */
  public RegionFolder(Path path, WorldEnvironment environment) {
    this.path = path;
    this.environment = environment;
  }

  public Path path() {
    return path;
  }

  public WorldEnvironment environment() {
    return environment;
  }

  /** A reader for one thread of a scan, which that thread closes. */
  public AnvilChunkReader newReader(InflaterKind inflaterKind) {
    return new AnvilChunkReader(path, environment, inflaterKind, hugeChunk);
  }

  /** The region files that are there now, from north to south and west to east. */
  public List<RegionPos> regions() {
    return FolderListing.children(path).stream()
        .flatMap(file -> RegionPos.ofFileName(FolderListing.name(file)).stream())
        .sorted(Comparator.comparingInt(RegionPos::z).thenComparingInt(RegionPos::x))
        .toList();
  }

  /** The chunks that a file stores, finished or not. Reads only its header. */
  public List<ChunkPos> storedChunks(RegionPos region) {
    try (RegionFile file = RegionFile.open(path, region).orElse(null)) {
      return file == null ? List.of() : region.chunks().stream().filter(file::holds).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path.resolve(region.fileName()), e);
    }
  }

  /** The finished chunks of a file. Reads all of it. */
  public List<ChunkPos> finishedChunks(RegionPos region) {
    return collect(region, AnvilChunkView::pos);
  }

  /** The heights and biomes of a file's finished chunks. Reads all of it. */
  public ChunkSummary summary(RegionPos region) {
    return collect(region, AnvilChunkView::summary).stream()
        .distinct()
        .reduce(ChunkSummary.NONE, ChunkSummary::plus);
  }

  /** A text that changes whenever the file is written. */
  public String version(RegionPos region) {
    File file = path.resolve(region.fileName()).toFile();
    return file.getName() + file.length() + " " + file.lastModified();
  }

  /** A text that changes whenever any file is written, added or deleted. */
  public String version() {
    return regions().stream().map(region -> "\n" + version(region)).collect(Collectors.joining());
  }

  /** Inspects one chunk, as {@link AnvilChunkReader#read} does, with a borrowed reader. */
  public <T> ChunkReadResult<T> inspect(ChunkPos pos, Function<? super AnvilChunkView, T> inspect) {
    return readers.use(reader -> reader.read(pos, inspect));
  }

  /** Inspects some chunks, opening each of their files once, with a borrowed reader. */
  public <T> Map<ChunkPos, ChunkReadResult<T>> inspect(
      Collection<ChunkPos> chunks, Function<? super AnvilChunkView, T> inspect) {
    return readers.use(reader -> {
      Map<ChunkPos, ChunkReadResult<T>> outcomes = new LinkedHashMap<>();
      reader.<T>visit(chunks, inspect, outcomes::put);
      return outcomes;
    });
  }

  /** A chunk that is too old reads as absent, as an unfinished one does. */
  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    ChunkReadResult<ChunkContent> outcome = inspect(pos, AnvilChunkView::content);
    if (outcome instanceof ChunkReadResult.Damaged<ChunkContent>(String reason)) {
      Path file = path.resolve(RegionPos.containing(pos).fileName());
      String message = "Chunk " + pos + " of " + file + " is damaged: " + reason;
      throw new UncheckedIOException(message, new IOException(reason));
    }
    return outcome instanceof ChunkReadResult.Finished<ChunkContent>(ChunkContent content)
        ? Optional.of(content)
        : Optional.empty();
  }

  /** The structures that start in a file's finished chunks. Remembered until the file changes. */
  public List<StructureStart> structures(RegionPos region) {
    if (path.resolve(region.fileName()).toFile().length() == 0) {
      return List.of();
    }
    return structures.get(
        version(region),
        unused ->
            collect(region, AnvilChunkView::structures).stream().flatMap(List::stream).toList());
  }

  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    List<StructureStart> near = new ArrayList<>();
    for (int z = (centre.z() - radius) >> 5; z <= (centre.z() + radius) >> 5; z++) {
      for (int x = (centre.x() - radius) >> 5; x <= (centre.x() + radius) >> 5; x++) {
        for (StructureStart start : structures(new RegionPos(x, z))) {
          if (Math.abs(start.chunk().x() - centre.x()) <= radius
              && Math.abs(start.chunk().z() - centre.z()) <= radius) {
            near.add(start);
          }
        }
      }
    }
    return near;
  }

  private <T> List<T> collect(RegionPos region, Function<? super AnvilChunkView, T> inspect) {
    List<T> values = new ArrayList<>();
    for (ChunkReadResult<T> outcome : this.<T>inspect(region.chunks(), inspect).values()) {
      if (outcome instanceof ChunkReadResult.Finished<T>(T value)) {
        values.add(value);
      }
    }
    return values;
  }
}
