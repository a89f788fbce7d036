#ifdef __cplusplus
extern "C" {

#endif
int One();


int Two();
#ifdef __cplusplus

}
#endif
extern "C" int Three() { // note
    return 3;
}
