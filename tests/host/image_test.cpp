#include "base/image.hpp"
#include "host/media/png.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/temporary_folder.hpp"

namespace waka::host {
namespace {

TEST_CASE("The beam's first pixel is at the top right of the upright image") {
  video::Picture picture{};
  picture[0] = 1;
  const base::Image image = base::upright_image(picture, {0, 0x123456});
  CHECK(image.width == 224);
  CHECK(image.height == 288);
  CHECK(image.pixels[223] == 0x123456);
}

TEST_CASE("An image survives being saved as a PNG") {
  const test::TemporaryFolder folder;
  const base::Image image{3, 2, {0xFF0000, 0x00FF00, 0x0000FF, 0x010203, 0xFFFFFF, 0}};
  write_file(folder / "a.png", encode_png(image));
  CHECK(test::read_png(folder / "a.png") == image);
  CHECK_THROWS_WITH(test::read_png(folder.write("b.png", "not a picture")),
                    test::contains("b.png"));
}

} // namespace
} // namespace waka::host
