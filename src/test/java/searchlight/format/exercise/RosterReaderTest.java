package searchlight.format.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.exercise.Roster;

class RosterReaderTest {
    @TempDir
    Path folder;

    private Roster read(String text) throws IOException {
        return RosterReader.read(Files.writeString(folder.resolve("class.csv"), text.replace('/', '\n')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Test One/Test Two                                            | Test One[] Test Two[]
            Student 1/Student 2                                          | Student 1[] Student 2[]
            Student A/Student B                                          | Student A[] Student B[]
            Name//Test One/Test One                                      | Test One[] Test One[]
            Same Name/Same Name/Test One                                 | Same Name[] Same Name[] Test One[]
            1. Test One/2. Test Two                                      | Test One[] Test Two[]
            One, Test/Two, Test                                          | One Test[] Two Test[]
            Name/One, Test/Two, Trial                                    | One Test[] Two Trial[]
            Test One <t1@example.edu>/Test Two (20417)                   | Test One[t1@example.edu] Test Two[20417]
            Test One <t1@example.edu>; Test Two <t2@example.edu>         | Test One[t1@example.edu] Test Two[t2@example.edu]
            t1@example.edu/t2@example.edu/t1@example.edu                 | [t1@example.edu] [t2@example.edu]
            s1,Test One,Group A/s2,Test Two,Group A                      | Test One[s1] Test Two[s2]
            Search, autumn//First name;Last name;E-mail;Tutor name/Test;One;t1@example.edu;X | Test One[t1@example.edu]
            Student,ID,Section/Points Possible,,/"One, Test",41,A/"Student, Test",9,A       | One, Test[41]
            """)
    void readsAnyListOfNames(String text, String students) throws IOException {
        assertThat(read(text).students().stream()
                        .map(student -> student.name() + student.ids().values())
                        .collect(joining(" ")))
                .isEqualTo(students);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Name,ID              | names no student
            Name,ID/One, Test,41 | Line 2 has more cells
            """)
    void refusesWhatItCannotRead(String text, String cause) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining(cause);
    }
}
