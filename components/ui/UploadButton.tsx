import { Upload } from 'lucide';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { FILE_FORMATS, type FilePurpose, type PersonalFile } from '@shared/personal-files';
import { Button } from '@/components/ui/Button';
import { useWrite, type Writer } from '@/components/ui/requests/useWrite';
import { uploadFile } from '@/services/profile';

// Naming the image types makes an iPhone convert its own format to JPEG.
const ACCEPTED = { pdf: 'application/pdf,.pdf', image: 'image/jpeg,image/png,image/webp' };

type UploadControl = Writer<File> & { purpose: FilePurpose };

export function useUpload(purpose: FilePurpose, onUploaded?: (file: PersonalFile) => unknown): UploadControl {
  return { purpose, ...useWrite((cms, file: File) => uploadFile(cms, purpose, file).then(onUploaded)) };
}

interface UploadButtonProps extends ComponentProps<typeof Button> {
  upload: UploadControl;
  label: string;
}

export function UploadButton({ upload, label, icon = Upload, ...rest }: UploadButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outline"
        size="small"
        icon={icon}
        busy={upload.busy}
        data-opener
        onClick={() => picker.current?.click()}
        {...rest}
      >
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={ACCEPTED[FILE_FORMATS[upload.purpose]]}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          // So that the same file can be chosen again after a failure.
          currentTarget.value = '';
          if (file) void upload.run(file);
        }}
      />
    </>
  );
}
