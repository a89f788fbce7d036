#pragma once
#pragma GCC system_header
#include <cinttypes>
#include <cstdio>
void DlogRecord(int module, int level, const char* fmt, ...);
void ReportInner(const char* code, const char* format, ...) __attribute__((format(printf, 2, 3)));
uint64_t GetTid();
#define OP_LOGI(op, fmt, ...) DlogRecord(0, 1, "[%" PRIu64 "] %s " fmt, GetTid(), op, ##__VA_ARGS__)
#define OP_LOGC(code, fmt, ...) DlogRecord(0, 1, "[%d] " fmt, code, ##__VA_ARGS__)
#define OP_LOGE(op, ...) do { OP_LOGI(op, __VA_ARGS__); ReportInner("E", __VA_ARGS__); } while (0)
#define OP_CHECK_IF(condition, log, leave) do { if (condition) { log; leave; } } while (0)
