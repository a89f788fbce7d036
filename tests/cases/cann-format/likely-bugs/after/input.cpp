extern "C" int printf(const char*, ...);
void Print(const long* dims, long count, float scale, const char* text)
{
    printf("%d %ld\n", dims, count);
    printf("%d %d\n", count);
    printf("%d\n", count, count);
    printf("50%\n");
    printf("%d %f %s\n", scale, count, count);
    printf("%.2f\n", count);
    printf(text);
    printf(text, count);
    printf("");
    printf("%05s\n", text);
}
