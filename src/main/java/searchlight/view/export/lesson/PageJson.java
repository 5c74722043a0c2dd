package searchlight.view.export.lesson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the records that the page's script reads. Each becomes an object with the names of its components. */
final class PageJson {
    private static final JsonFactory FACTORY = new JsonFactory();

    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return List.of(type.getRecordComponents()).stream()
                    .map(RecordComponent::getAccessor)
                    .toList();
        }
    };

    private PageJson() {}

    /** One line. Its records must be visible from this package. */
    static String text(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(value, json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException(hidden);
        }
        return text.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator json)
            throws IOException, ReflectiveOperationException {
        if (value instanceof Record) {
            json.writeStartObject();
            for (Method accessor : ACCESSORS.get(value.getClass())) {
                json.writeFieldName(accessor.getName());
                write(accessor.invoke(value), json);
            }
            json.writeEndObject();
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
