#include "base/lines.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"

namespace waka::base {
namespace {

using namespace std::string_view_literals;

TEST_CASE("Text reads the same however it was saved") {
  const std::string_view saved =
      GENERATE("a\xC3\xA9\nb\n"sv, "\xEF\xBB\xBF\x61\xC3\xA9\r\nb\r\n"sv, "a\xE9\rb\r"sv,
               "\xFF\xFE\x61\0\xE9\0\r\0\n\0b\0\n\0"sv, "\xFE\xFF\0a\0\xE9\0\n\0b\0\n"sv);
  CHECK(decode_text(bytes_of(saved)) == "a\xC3\xA9\nb\n");

  LineDecoder pipe;
  std::vector<std::string> lines;
  for (const u8 byte : bytes_of(saved)) {
    if (const auto line = pipe.add(byte)) {
      lines.push_back(*line);
    }
  }
  CHECK(lines == std::vector<std::string>{"a\xC3\xA9", "b"});
  CHECK(pipe.rest().empty());
}

TEST_CASE("Lines come with plain spaces, and without what cannot be seen") {
  Lines lines("a\u00A0b\u2009\u00E9\u2019\n\n\uFEFFc\u200B");
  CHECK(lines.next() == "a b \u00E9\u2019");
  CHECK(lines.next() == "");
  CHECK(lines.next() == "c");
  CHECK(lines.number() == 3);
  CHECK_FALSE(lines.next());
}

TEST_CASE("Only the dots and spaces of TOML's syntax matter") {
  const std::string dots(3000, '.');
  const TomlNode root = parse_toml("# it's" + dots + "\n\uFEFFa\u00A0= \"\\\"\u00A0" + dots +
                                       "\"\nb = ''''" + dots + "''''\n",
                                   "t");
  CHECK(std::get<std::string>(root.children.at(0).value) == "\"\u00A0" + dots);
  CHECK(std::get<std::string>(root.children.at(1).value) == "'" + dots + "'");
  CHECK_THROWS_WITH(parse_toml("a = '''#''''\n" + dots, "t"), test::contains("2000 dots"));
}

TEST_CASE("UTF-16 surrogates are paired, or replaced") {
  CHECK(decode_text(bytes_of("\xFF\xFE\x3D\xD8\x7B\xDC"sv)) == "\xF0\x9F\x91\xBB");
  CHECK(decode_text(bytes_of("\xFF\xFE\x3D\xD8"sv)) == "\xEF\xBF\xBD");
}

TEST_CASE("Printable text has no control characters or broken UTF-8") {
  CHECK(printable("a\x1B[2J\n\xC3\xA9\xFF") == "a\\x1B[2J\\x0A\xC3\xA9\\xFF");
  CHECK(printable("\xC0\x80") == "\\xC0\\x80");
  CHECK(printable("\xC2\x9B\xC2\xA0") == "\\xC2\\x9B\xC2\xA0");
  CHECK(printable("\xEF\xBF\xBF") == "\\xEF\\xBF\\xBF");
  CHECK(printable("abcdef", 3) == "abc...");
}

TEST_CASE("Text splits into pieces and words") {
  CHECK(split("a,,b,", ',') == std::vector{"a"sv, ""sv, "b"sv, ""sv});
  CHECK(words("  a \tb ") == std::vector{"a"sv, "b"sv});
  CHECK(words(" ").empty());
  CHECK(trim(" \ta b\r\n") == "a b");
  CHECK(trim("  ").empty());
  CHECK(join_choices(std::vector<std::string>{"a", "b", "c"}) == "a, b or c");
}

TEST_CASE("Numbers are parsed whole, or not at all") {
  CHECK(parse_decimal("400") == 400);
  CHECK(parse_hex(GENERATE("4e00", "0x4E00", "$4E00", "4E00h")) == 0x4E00);
  CHECK_FALSE(parse_decimal(GENERATE("", "-1", "1x", " 1", "99999999999999999999")));
}

} // namespace
} // namespace waka::base
