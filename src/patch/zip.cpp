#include "patch/zip.hpp"

#include "patch/fields.hpp"

namespace waka::patch {
namespace {

/// What a member's own header and its entry in the directory both say.
void append_description(base::Bytes& out, const ZipMember& member) {
  constexpr u64 version_needed = 10;
  constexpr u64 first_of_january_1980 = 0x21;
  append_little_endian(out, version_needed, 2);
  append_little_endian(out, 0, 6); // Flags, method and time.
  append_little_endian(out, first_of_january_1980, 2);
  append_little_endian(out, base::crc32_of(member.bytes), 4);
  append_little_endian(out, member.bytes.size(), 4);
  append_little_endian(out, member.bytes.size(), 4);
  append_little_endian(out, member.name.size(), 2);
  append_little_endian(out, 0, 2); // No extra field.
}

} // namespace

base::Bytes zip_of(std::span<const ZipMember> members) {
  base::Bytes out;
  base::Bytes directory;
  for (const ZipMember& member : members) {
    append(directory, base::bytes_of("PK\1\2"));
    append_little_endian(directory, 20, 2); // Made by.
    append_description(directory, member);
    append_little_endian(directory, 0, 6); // No comment, the first disk, and no attributes,
    append_little_endian(directory, 0, 4); // inner or outer.
    append_little_endian(directory, out.size(), 4);
    append(directory, base::bytes_of(member.name));

    append(out, base::bytes_of("PK\3\4"));
    append_description(out, member);
    append(out, base::bytes_of(member.name));
    append(out, member.bytes);
  }
  const std::size_t directory_start = out.size();
  append(out, directory);
  append(out, base::bytes_of("PK\5\6"));
  append_little_endian(out, 0, 4); // One disk.
  append_little_endian(out, members.size(), 2);
  append_little_endian(out, members.size(), 2);
  append_little_endian(out, directory.size(), 4);
  append_little_endian(out, directory_start, 4);
  append_little_endian(out, 0, 2); // No comment.
  return out;
}

} // namespace waka::patch
