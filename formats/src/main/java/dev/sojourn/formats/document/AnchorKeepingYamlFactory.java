package dev.sojourn.formats.document;

import java.io.Reader;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/** Jackson's YAML, except that a scalar keeps its anchor, as in {@code cooldown: &usual 30s}. */
final class AnchorKeepingYamlFactory extends YAMLFactory {
  private final LoadSettings settings;

  /** The buffer holds the whole text, since each refill copies all of a long value again. */
  AnchorKeepingYamlFactory(int textLength) {
    settings =
        LoadSettings.builder()
            .setSchema(new CoreSchema())
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(textLength + 2)
            .build();
  }

  @Override
  protected YAMLParser _createParser(ObjectReadContext context, IOContext io, Reader reader) {
    int features = YAMLReadFeature.EMPTY_STRING_AS_NULL.getMask();
    return new YAMLParser(
        context,
        io,
        _getBufferRecycler(),
        getStreamReadFeatures(),
        features,
        settings,
        reader,
        true) {
      @Override
      protected JsonToken _decodeScalar(ScalarEvent scalar) {
        _currentAnchor = scalar.getAnchor();
        return super._decodeScalar(scalar);
      }
    };
  }
}
