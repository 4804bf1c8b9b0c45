package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.jigsaw.pool.Pool;
import dev.sojourn.formats.jigsaw.pool.PoolReader;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.pool.StructureReader;
import dev.sojourn.formats.jigsaw.processor.ProcessorReader;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.Template;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The templates, pools and jigsaw structures of a stack of packs, each by id. */
public record JigsawContent(
    Map<String, Template> templates, Map<String, Pool> pools, Map<String, Structure> structures) {

  public JigsawContent {
    templates = Map.copyOf(templates);
    pools = Map.copyOf(pools);
    structures = Map.copyOf(structures);
  }

  /** Reads them all, without checking the ids of blocks and entities. */
  public static Parsed<JigsawContent> load(Datapacks packs) {
    return load(packs, Lexicon.TRUSTING);
  }

  /**
   * Reads them all. A reference to something missing, or to a mod's content, is a warning.
   *
   * @throws InputException with the problems of all the files, if any is an error
   */
  public static Parsed<JigsawContent> load(Datapacks packs, Lexicon lexicon) {
    Findings findings = new Findings();
    TemplateLoader loader = new TemplateLoader(packs, lexicon, findings);
    Map<String, Template> templates = loader.loadAll();

    Map<String, PackFile> poolFiles = packs.documents("worldgen/template_pool");
    PoolReader poolReader =
        new PoolReader(
            templates,
            loader.files().keySet(),
            poolFiles.keySet(),
            new ProcessorReader(packs, lexicon, findings));
    Map<String, Pool> pools = findings.readAll(poolFiles, (id, root) -> poolReader.read(root));

    StructureReader structureReader = new StructureReader(poolFiles.keySet());
    Map<String, Structure> structures = new HashMap<>();
    findings
        .readAll(packs.documents("worldgen/structure"), (id, root) -> structureReader.read(root))
        .forEach((id, read) -> read.ifPresent(structure -> structures.put(id, structure)));

    TemplateWarnings warnings =
        new TemplateWarnings(poolFiles.keySet(), structures.values(), lexicon, findings);
    loader
        .files()
        .forEach((id, file) ->
            Optional.ofNullable(templates.get(id)).ifPresent(t -> warnings.check(file, t)));
    return findings.conclude(new JigsawContent(templates, pools, structures));
  }

  /**
   * The structure that a user named.
   *
   * @throws InputException with the nearest id, if there is no such structure
   */
  public Structure structure(String typed) {
    return Names.find(typed, structures.keySet())
        .map(structures::get)
        .orElseThrow(() ->
            new InputException(
                "No pack has the jigsaw structure %s.%s"
                    .formatted(Names.quote(typed), Names.hint(typed, structures.keySet()))));
  }
}
