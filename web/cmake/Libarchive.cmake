# The reading half of libarchive. archive_zip reads zip files, and archive_all every format that
# the desktop reads. Each library's own configuration step would take minutes under Emscripten.

compiled_library(bzip2 bzip2 blocksort bzlib compress crctable decompress huffman randtable)

compiled_library(lz4 lz4/lib lz4)

compiled_library(zstd libzstd/lib
  common/entropy_common common/error_private common/fse_decompress common/xxhash common/zstd_common
  decompress/huf_decompress decompress/zstd_ddict decompress/zstd_decompress
  decompress/zstd_decompress_block)
target_compile_definitions(zstd PRIVATE ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1)

compiled_library(lzma xz-utils/src/liblzma
  check/check check/crc32_small check/crc64_small check/sha256
  common/alone_decoder common/block_decoder common/block_header_decoder common/block_util
  common/common common/filter_common common/filter_decoder common/filter_flags_decoder
  common/index_hash common/stream_decoder common/stream_flags_common common/stream_flags_decoder
  common/vli_decoder common/vli_size delta/delta_common delta/delta_decoder lz/lz_decoder
  lzma/lzma2_decoder lzma/lzma_decoder simple/simple_coder simple/simple_decoder simple/x86)
set(xz ${WAKA_SOURCES}/xz-utils/src)
target_include_directories(lzma SYSTEM PUBLIC ${xz}/liblzma/api)
foreach(folder ../common check common delta lz lzma rangecoder simple)
  target_include_directories(lzma PRIVATE ${xz}/liblzma/${folder})
endforeach()
foreach(feature STDBOOL_H STDINT_H INTTYPES_H SMALL CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 DECODERS
    DECODER_LZMA1 DECODER_LZMA2 DECODER_DELTA DECODER_X86)
  target_compile_definitions(lzma PRIVATE HAVE_${feature})
endforeach()

# archive_library(NAME PART...) compiles archive_PART.c.
function(archive_library name)
  list(TRANSFORM ARGN PREPEND archive_)
  compiled_library(${name} libarchive/libarchive ${ARGN})
  target_compile_definitions(${name} PRIVATE
    PLATFORM_CONFIG_H="${PROJECT_SOURCE_DIR}/loader/libarchive_config.h")
  target_link_libraries(${name} PRIVATE zlib)
endfunction()

archive_library(archive_core
  acl check_magic cryptor entry entry_sparse entry_xattr hmac ppmd8 random rb read
  read_add_passphrase read_open_filename read_open_memory read_support_filter_gzip
  read_support_format_empty read_support_format_raw string string_sprintf util virtual)

archive_library(archive_zip read_support_format_zip)
target_link_libraries(archive_zip PRIVATE archive_core)

archive_library(archive_all
  blake2s_ref blake2sp_ref ppmd7 read_support_filter_bzip2 read_support_filter_compress
  read_support_filter_lz4 read_support_filter_xz read_support_filter_zstd read_support_format_7zip
  read_support_format_cab read_support_format_cpio read_support_format_lha
  read_support_format_rar read_support_format_rar5 read_support_format_tar read_support_format_zip)
target_sources(archive_all PRIVATE ${WAKA_SOURCES}/libarchive/libarchive/xxhash.c)
foreach(feature BZLIB_H LZMA_H LIBLZMA LZ4_H LIBLZ4 ZSTD_H LIBZSTD)
  target_compile_definitions(archive_all PRIVATE HAVE_${feature})
endforeach()
target_link_libraries(archive_all PRIVATE archive_core bzip2 lz4 lzma zstd)
