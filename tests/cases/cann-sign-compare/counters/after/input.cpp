#include <cstddef>
#include <cstdint>
int Sum(const int* data, size_t size, uint32_t rank, uint8_t small)
{
    int sum = 0;
    for (int i = 0; static_cast<size_t>(i) < size; ++i) {
        for (int64_t j = i + 1; size > static_cast<size_t>(j); j += 2) {
            sum += data[j];
        }
        sum += static_cast<uint32_t>(i + 1) == rank;
    }
    int32_t k{0};
    while (static_cast<uint32_t>(k * 2) < rank) {
        k = k + 1;
    }
    return static_cast<uint32_t>(small + 1) < rank ? sum : k;
}
